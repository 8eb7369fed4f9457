import { Command, Option } from 'commander';
import { decodingFault, TRANSFORMS, type Transform } from '../../engine/transform/transforms';
import { warn } from '../run-program';
import { asLine, printEach } from './each-input';

interface Options {
  url?: boolean;
  form?: boolean;
  charset?: string;
}

export const decodeCommand = new Command('decode')
  .description('remove one layer of percent-encoding')
  .argument('[text...]', 'default: each line of standard input')
  .addOption(new Option('--url', 'the text is a whole URL: keep escaped delimiters').conflicts(['form', 'charset']))
  .option('--form', 'as in an HTML form: + is a space')
  .option('--charset <name>', 'what the escapes spell, such as windows-1252 or shift_jis (default: utf-8)')
  .action(async (texts: string[], { url, form, charset }: Options) => {
    const transform: Transform = TRANSFORMS[url ? 'decodeUrl' : form ? 'formDecode' : 'decodeComponent'];
    let fault: string | undefined;
    await printEach(texts, (text) => {
      fault ??= decodingFault(text, charset);
      return asLine(transform.apply(text, { charset }));
    });
    if (fault) warn(`Some text was left as it is. ${fault}`);
  });
