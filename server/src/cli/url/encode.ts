import { Command, Option } from 'commander';
import { TRANSFORMS } from '../../engine/transform/transforms';
import { quote } from '../../uri/percent';
import { asLine, printEach } from './each-input';

interface Options {
  url?: boolean;
  form?: boolean;
  safe?: string;
}

export const encodeCommand = new Command('encode')
  .description('percent-encode text as one component of a URL')
  .argument('[text...]', 'default: each line of standard input')
  .option('--url', 'the text is a whole URL: keep its delimiters and escapes')
  .addOption(new Option('--form', 'as an HTML form does: a space becomes +').conflicts('url'))
  .addOption(new Option('--safe <characters>', 'leave these as they are, such as /').conflicts(['url', 'form']))
  .action((texts: string[], { url, form, safe = '' }: Options) => {
    const transform = url ? TRANSFORMS.encodeUrl : form ? TRANSFORMS.formEncode : undefined;
    return printEach(texts, (text) => asLine(transform ? transform.apply(text) : quote(text, safe)));
  });
