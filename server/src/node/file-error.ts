import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../text/user-error';

/** Why a file operation failed, in the system's words and without its call and path: "no space left on device". */
export function causeOf(error: unknown): string {
  const errno = (error as NodeJS.ErrnoException | undefined)?.errno;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || messageOf(error);
}
