// Has each framework render a template, and then asks it for each picture there.
import { expect, test } from 'vitest';
import { TAGGED, templateOf } from '../frameworks/applications/static-tags';
import { makeFolder } from '../support/cli';
import { tool } from '../support/tools.mjs';

const [servers, django] = await Promise.all([
  tool({ conda: ['flask', 'flask-restful', 'flask-restx', 'fastapi-core', 'httpx'] }),
  tool({ conda: ['django'] }),
]);

// Each script makes a `client`, and the `page` of the template on standard input.
const FLASK = `import flask
from app import app
client = app.test_client()
with app.test_request_context():
    page = flask.render_template_string(template)`;
const FASTAPI = `import jinja2
from fastapi.testclient import TestClient
from app import app
client = TestClient(app)
page = jinja2.Template(template).render(url_for=app.url_path_for)`;
const DJANGO = `import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "site_config.settings"
django.setup()
from django.template import Context, Engine
from django.test import Client
client = Client()
page = Engine(builtins=["django.templatetags.static"]).from_string(template).render(Context())`;
const scriptAround = (render) => `import json, re, sys
template = sys.stdin.read()
${render}
print(json.dumps([client.get(url).status_code == 200 for url in re.findall('src="(.*)"', page)]))`;

test.each([
  ['Flask', servers, FLASK],
  ['FastAPI', servers, FASTAPI],
  ['Django', django, DJANGO],
])('%s serves what is recorded for its tag', async (name, python, render) => {
  const { files, found, missing } = TAGGED[name];
  const input = templateOf(TAGGED[name], [...found, ...missing]);
  const { stdout } = await python.run('python', ['-c', scriptAround(render)], { cwd: makeFolder(files), input });
  expect(JSON.parse(stdout)).toEqual([...found.map(() => true), ...missing.map(() => false)]);
});
