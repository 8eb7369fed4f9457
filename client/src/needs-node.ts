import type { Feature } from './extension';

interface ContributedCommand {
  readonly command: string;
  readonly title: string;
}

/** Answers each command that no earlier feature has registered. */
export const needsNode: Feature = (extension) => {
  const contributed: ContributedCommand[] = extension.context.extension.packageJSON.contributes.commands;
  for (const { command, title } of contributed) {
    const name = command.replace('urlscope.', '');
    if (extension.commandNames.has(name)) continue;
    extension.command(name, () => {
      throw new Error(`${title} needs Node.js, which a browser lacks. Use desktop VS Code or the urlscope command.`);
    });
  }
};
