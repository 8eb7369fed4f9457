import type { Language } from '../language';
import { scanXml } from '../xml/document';

export const xml: Language = {
  id: 'xml',
  name: 'XML, SVG, sitemaps, feeds',
  // biome-ignore format: a list of words
  extensions: [
    'xml', 'svg', 'rss', 'atom', 'opml', 'rdf', 'xsd', 'xsl', 'xslt', 'wsdl', 'plist', 'pom', 'xaml', 'resx', 'nuspec',
    'csproj', 'fsproj', 'vbproj', 'vcxproj', 'props', 'targets', 'kml', 'gpx', 'xlf', 'xliff',
  ],
  filenames: /\.xml\.(?:dist|in)$|^(?:web|app|nuget|packages)\.config$/i,
  editorIds: ['xsl', 'svg'],
  comments: [['<!--', '-->']],
  forms: 'Attributes, element text, CDATA, entities, DOCTYPE, and the links, styles and scripts of SVG',
  scan: scanXml,
};
