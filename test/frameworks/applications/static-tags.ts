// Servers whose templates name static files by a tag, each with the names that load and that do not.
// `test/oracles` holds these records against the servers, and `static-tags.test.ts` holds URLScope against the records.
import { django } from './static-folders';

export const TAGGED = {
  Flask: {
    files: {
      'app.py': `from flask import Blueprint, Flask
app = Flask(__name__, static_folder="web/files", static_url_path="/s")
app.register_blueprint(Blueprint("shop", __name__, static_folder="shop", url_prefix="/shop"))`,
      'web/files/img/rye.png': 'x',
      'web/files/two words.png': 'x',
      'shop/cart.png': 'x',
      'templates/near.png': 'x',
    },
    tagOf: (name) => `{{ url_for('static', filename='${name}') }}`,
    found: ['img/rye.png', 'two words.png'],
    missing: ['img/rey.png', 'cart.png', 'near.png', 's/img/rye.png'],
  },
  FastAPI: {
    files: {
      'app.py': `from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
app = FastAPI()
app.mount("/static", StaticFiles(directory="media"), name="media")
app.mount("/s", StaticFiles(directory="web"), name="static")`,
      'web/img/rye.png': 'x',
      'media/cart.png': 'x',
    },
    tagOf: (name) => `{{ url_for('static', path='${name}') }}`,
    found: ['img/rye.png', '/img/rye.png'],
    missing: ['/img/rey.png', 'cart.png'],
  },
  Django: {
    files: django.files,
    tagOf: (name) => `{% static '${name}' %}`,
    found: ['img/shop.png', 'img/blog.png', 'img/own.png'],
    missing: ['img/shpo.png', 'img/other.png', 'own.png'],
  },
};

export const templateOf = ({ tagOf }, names) => names.map((name) => `<img src="${tagOf(name)}">`).join('\n');
