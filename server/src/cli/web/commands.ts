// The commands that go online. Each loads the network only when it runs.
import { Command, Option } from 'commander';
import { WEB_DEFAULTS } from '../../web/limits';
import { addReportOptions } from '../report/print-report';
import { FORMATS } from '../report/report';
import { addLinkCheckOptions, addRequestOptions, countFrom, maxSizeOption } from './options';

export const fetchCommand = new Command('fetch')
  .summary('save or print what is at a URL')
  .description('Saves or prints the exact bytes at a URL.')
  .argument('<url>', 'an http or https URL')
  .option('-o, --output <file>', 'save to this file, whole or not at all')
  .addOption(maxSizeOption())
  .action(async (url, flags) => (await import('./run-fetch')).runFetch(url, flags));
addRequestOptions(fetchCommand);

const ABOUT_FINDINGS = ['failOn', 'group', 'byPattern', 'cache', 'external'];
const instead = (option: Option, others: string[]): Option =>
  option.helpGroup('Instead of the findings:').conflicts([...others, ...ABOUT_FINDINGS]);

export const crawlCommand = new Command('crawl')
  .summary('check or map a site on the web')
  .description('Reads a site breadth first, and reports the faults in the URLs and links of its pages.')
  .argument('<url>', 'the start page')
  .option('--depth <count>', 'follow at most so many links from the start page', countFrom(0))
  .option('--max-pages <count>', `read at most so many pages (default: ${WEB_DEFAULTS.maxPages})`, countFrom(1))
  .option('--scope <scope>', 'where to read pages: origin, anywhere, or a domain with its subdomains', 'origin')
  .option('--no-external', 'do not request the links that leave the scope')
  .option('--no-robots', 'disregard robots.txt, on a site of your own')
  .option('--config <file>', 'use this config, not the .urlscope.json nearest to the working folder')
  .addOption(instead(new Option('--list', 'list the pages, one URL a line'), ['hosts', 'tree', 'pathTo', 'download']))
  .addOption(instead(new Option('--hosts', 'list the hosts that the site links to'), ['pathTo', 'download']))
  .addOption(instead(new Option('--tree', 'show the pages, or the hosts, as they were found'), ['pathTo', 'download']))
  .addOption(instead(new Option('--path-to <url|host>', 'show the shortest chain of links to there'), ['download']))
  .addOption(
    instead(new Option('--download <extensions>', 'save the linked files of these types, such as pdf,zip'), []),
  )
  .addOption(instead(new Option('--out <dir>', 'where --download saves them'), []))
  .addOption(instead(maxSizeOption(), []))
  .action(async (url, flags) => (await import('./run-crawl')).runCrawl(url, flags));
addLinkCheckOptions(addReportOptions(crawlCommand, [...FORMATS, 'html']));
