packages:
  - packages/*
  - channels/*
  - examples/*
  - bench

allowBuilds:
  baileys: false
  esbuild: true
  protobufjs: false

# ./dev installs when the lockfile changes.
verifyDepsBeforeRun: false
