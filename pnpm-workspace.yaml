packages:
  - packages/*
  - channels/*
  - examples/*
  - bench

allowBuilds:
  baileys: false
  better-sqlite3: false
  core-js: false
  esbuild: true
  protobufjs: false

# ./dev installs when the lockfile changes.
verifyDepsBeforeRun: false
