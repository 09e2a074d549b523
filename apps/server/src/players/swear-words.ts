import { cuss as brazilian } from 'cuss/pt';
import { cuss as european } from 'cuss/pt-pt';
import japanese from 'naughty-words/ja.json' with { type: 'json' };
import russian from 'naughty-words/ru.json' with { type: 'json' };
import { flatWords } from 'russian-bad-words';

const wordsOf = (text: string): string[] => text.split(/\s+/);

/** A rating of 2 marks a word that is rude in any company. */
const portuguese = [brazilian, european].flatMap((ratings) =>
  Object.keys(ratings).filter((word) => ratings[word] === 2),
);

/** The package lists the names of the parts of speech among its words. */
const russianForms = flatWords.filter((word) => /\p{sc=Cyrillic}/u.test(word));

/** Plain swearing that the lists lack. */
const UNLISTED = wordsOf(`cabrona paneleiro fodase fodasse putinha vadia fdp
  blyat blyad cyka nahui nahuy pidor pidoras гондон залупа мудак мудаки мудачок сучка сучара шлюха уебан уебок
  еблан ебаный ебанутый
  くそ くそったれ くそやろう くそがき きちがい ちんぽ ちんちん おちんちん おちんぽ きんたま くたばれ 死ね 殺す`);

/** The lists were made to filter searches and prose. These entries are also names, or everyday words. */
const HARMLESS = new Set(
  wordsOf(`bagos besta boco bocó broche bunda burra cona corna mizera cachorra chota frango fuleira grelo jossa kenga macaca mané pica piru
    rapariga toba trocha xana desgraça
    byk gol uboy padlo petuh бугор голый манда мент муда нах обнаженный офигеть фига хапать хохол хрен
    3p sm xx いたずら なめ しばり ぽっちゃり エクスタシー エスコート カント グロ スリット スラット ディック ハードコア
    ファンタジー フィスト フック プレイボーイ ラティーナ ラバー ローター ロリータ 卍 嫌い 女の子 女王様 支配 人種 挿入
    噴出 誘惑 両性 両刀 縛り 平手打ち`),
);

/** In Portuguese, Russian and Japanese. */
export const SWEAR_WORDS = [...portuguese, ...russian, ...russianForms, ...japanese, ...UNLISTED].filter(
  (word) => !HARMLESS.has(word.replace(/[^\p{L}\p{N}\p{M}]/gu, '')),
);
