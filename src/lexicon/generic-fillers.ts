// Fillers that suit nearly any activity, and so are true and tell little.

const GROUPS = [
  'person,people,human,humans,individual,adult',
  'child,kid',
  'parent,mother,mom,mum,mama,mamma,father,dad,papa,grandmother,grandma,grandfather,grandpa,aunt,uncle,son,daughter,brother,sister',
  'hand,right hand,left hand',
  'foot',
  'home,house,room',
  'day,daytime',
].map((words) => words.split(','));

const GROUP_OF = new Map(GROUPS.flatMap((group) => group.map((word) => [word, group[0]])));

export const isGeneric = (word: string): boolean => GROUP_OF.has(word);

/** A list has room for one word of each group, and this names the group. Undefined for any other word. */
export const genericGroup = (word: string): string | undefined => GROUP_OF.get(word);
