import { randomInt } from 'node:crypto';

const wordsOf = (text: string): string[] => text.split(/\s+/);

/** Each word of the first list goes before each of the second. Where words have a gender, all are masculine. */
const WORDS = {
  en: [
    `Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Eager Fearless Friendly Gentle
    Golden Happy Jolly Keen Kind Lively Lucky Mighty Nimble Noble Patient Plucky Quick Silver Sunny Wise`,
    `Badger Bison Crane Dolphin Eagle Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibex Jaguar Koala
    Lemur Lion Llama Lynx Marten Moose Otter Owl Panda Penguin Pony Puffin Raven Robin Tiger Wombat`,
  ],
  pt: [
    `Albatroz Alce Bisonte Canguru Castor Cavalo Cisne Coala Coelho Colibri Condor Corvo Dragão Elefante Esquilo Falcão
    Flamingo Golfinho Jaguar Leão Leopardo Lince Lobo Ouriço Panda Pardal Pelicano Pinguim Polvo Tigre Tucano Urso`,
    `Ágil Alegre Amável Astuto Atento Audaz Azul Bravo Brilhante Calmo Cósmico Criativo Curioso Dourado Esperto Feliz
    Forte Generoso Gentil Heroico Leal Ligeiro Mágico Nobre Paciente Prateado Radiante Sábio Sereno Sortudo Valente Veloz`,
  ],
  ja: [
    `あかるい いさましい おだやかな かしこい かろやかな きんいろの ぎんいろの げんきな さわやかな しあわせな しずかな しんせつな すてきな すなおな すばやい そらいろの
    たくましい たのしい つよい なかよしの にこやかな にじいろの はやおきの ふしぎな ほがらかな まじめな まほうの ものしりな やさしい ゆうかんな ゆかいな ようきな`,
    `アザラシ アルパカ イルカ ウサギ オオカミ カモメ カワウソ カンガルー キツネ キリン クジラ クマ コアラ シカ シマウマ スズメ
    タカ チーター ツバメ ツル トナカイ トラ ネコ ハリネズミ パンダ ヒツジ フクロウ ペンギン ポニー ライオン ラッコ リス`,
  ],
  ru: [
    `Бодрый Быстрый Важный Верный Весёлый Вольный Гордый Добрый Дружный Звёздный Золотой Зоркий Ловкий Лунный Меткий Мирный
    Могучий Мудрый Отважный Пушистый Резвый Сильный Славный Смелый Снежный Солнечный Тихий Умный Храбрый Честный Шустрый Яркий`,
    `Аист Барс Барсук Бизон Бобр Волк Ворон Гепард Дельфин Дракон Ёж Енот Жираф Журавль Заяц Зубр
    Кит Конь Кот Лебедь Лев Лис Лось Медведь Орёл Пингвин Слон Снегирь Сокол Тигр Филин Ягуар`,
  ],
};

const namesOf = ([firsts = '', seconds = '']: string[], gap: string): string[] =>
  wordsOf(firsts).flatMap((first) => wordsOf(seconds).map((second) => first + gap + second));

const NAMES = new Map(
  Object.entries(WORDS).map(([language, words]) => [language, namesOf(words, language === 'ja' ? '' : ' ')]),
);

export const isGenerated = (name: string): boolean =>
  [...NAMES.values()].some((names) => names.includes(name));

/** All names of a language, or else of English, each once and in a new order. */
export function* generateNames(language: string): Generator<string> {
  const left = [...(NAMES.get(language) ?? NAMES.get('en') ?? [])];
  while (left.length > 0) yield* left.splice(randomInt(left.length), 1);
}
