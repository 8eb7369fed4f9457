import path from 'node:path';

/** The way from a folder to a file, with `/` on every system. A file on another drive keeps its whole path. */
export function relativePath(folder: string, file: string, system: path.PlatformPath = path): string {
  return system.relative(folder, file).replaceAll(system.sep, '/') || '.';
}

/** True for the folder itself too. */
export function isWithin(folder: string, file: string, system: path.PlatformPath = path): boolean {
  const way = system.relative(folder, file);
  return way !== '..' && !way.startsWith(`..${system.sep}`) && !system.isAbsolute(way);
}
