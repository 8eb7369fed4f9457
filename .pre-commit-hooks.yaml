# Each hook runs as one process, so that a page which many files link to is read once.
- id: urlscope
  name: urlscope
  description: Reports faulty URLs and broken links in the changed files.
  entry: urlscope check
  language: node
  types: [text]
  require_serial: true
- id: urlscope-fix
  name: urlscope (fix)
  description: Applies the safe fixes to the changed files, and reports what is left.
  entry: urlscope check --fix
  language: node
  types: [text]
  require_serial: true
