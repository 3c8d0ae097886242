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

# The relay that the Nostr tests run imports this without declaring it.
packageExtensions:
  "@nostr-relay/common":
    dependencies:
      "@noble/hashes": ^1.8.0

permissions:
  ai:
    skills: false
