/** A path, query and fragment, cut into the pieces that can vary. */
export interface Pieces {
  /** What stands before each piece (`/`, `?id=`, `&sort=`, `#`), as one key. Only URLs that share it share a pattern. */
  structure: string;
  pieces: string[];
}

const END = '\n';
const LEVEL = `/${END}`;

export const structureOf = (separators: readonly string[]): string => separators.join(END) + END;
export const separatorsOf = (structure: string): string[] => structure.split(END).slice(0, -1);

/** With `splitsHashRoutes`, the levels of a fragment such as `#/inbox/7` are pieces of their own. */
export function splitTarget(target: string, splitsHashRoutes = false): Pieces {
  const hash = target.indexOf('#');
  const queryEnd = hash < 0 ? target.length : hash;
  const question = target.indexOf('?');
  const pathEnd = question < 0 || question > queryEnd ? queryEnd : question;

  const isRooted = target[0] === '/';
  const pieces: string[] = [];
  for (let start = isRooted ? 1 : 0; start <= pathEnd; ) {
    const slash = target.indexOf('/', start);
    const end = slash < 0 || slash > pathEnd ? pathEnd : slash;
    pieces.push(target.slice(start, end));
    start = end + 1;
  }
  let structure = pathStructure(pieces.length, isRooted);

  if (pathEnd < queryEnd) {
    let mark = '?';
    for (const parameter of target.slice(pathEnd + 1, queryEnd).split('&')) {
      const valueStart = parameter.indexOf('=') + 1;
      structure += mark + parameter.slice(0, valueStart) + END;
      pieces.push(parameter.slice(valueStart));
      mark = '&';
    }
  }
  if (hash >= 0) {
    const fragment = target.slice(hash + 1);
    const levels = splitsHashRoutes && /^!?\//.test(fragment) ? fragment.split('/') : [fragment];
    structure += `#${END}${LEVEL.repeat(levels.length - 1)}`;
    pieces.push(...levels);
  }
  return { structure, pieces };
}

// Reusing the strings spares a map from hashing them again for each URL.
const ROOTED_PATHS = Array.from({ length: 16 }, (_, levels) => LEVEL.repeat(levels));

function pathStructure(levels: number, isRooted: boolean): string {
  return isRooted ? (ROOTED_PATHS[levels] ?? LEVEL.repeat(levels)) : END + LEVEL.repeat(levels - 1);
}
