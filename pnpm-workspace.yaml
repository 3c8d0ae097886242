packages:
  - packages/*
  - channels/*
  - examples/*
  - bench

allowBuilds:
  esbuild: true

# ./dev installs when the lockfile changes.
verifyDepsBeforeRun: false
