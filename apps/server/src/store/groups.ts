/** Makes a write of many things take them one by one. Those that come during a write share the next, and its fsync. */
export function inGroups<Item, Answer>(
  write: (items: Item[]) => Promise<Answer[]>,
  mostAtOnce = Infinity,
): (item: Item) => Promise<Answer> {
  let next: { items: Item[]; answers: Promise<Answer[]> } | undefined;
  let writing: Promise<unknown> = Promise.resolve();

  function beginGroup(): NonNullable<typeof next> {
    const items: Item[] = [];
    const answers = writing.then(() => {
      if (next?.items === items) next = undefined;
      return write(items);
    });
    writing = answers.catch(() => {});
    return { items, answers };
  }

  return async (item) => {
    if (!next || next.items.length === mostAtOnce) next = beginGroup();
    const index = next.items.push(item) - 1;
    return (await next.answers)[index] as Answer;
  };
}
