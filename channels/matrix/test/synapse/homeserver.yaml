# A throwaway Synapse for synapse.test.ts: loopback only, open registration, and no outside calls.
server_name: localhost
report_stats: false
signing_key_path: signing.key
media_store_path: media
database: { name: sqlite3, args: { database: homeserver.db } }
listeners:
  - { port: 18008, bind_addresses: [127.0.0.1], type: http, resources: [{ names: [client] }] }
trusted_key_servers: []
federation_domain_whitelist: []
push: { enabled: false }
enable_registration: true
enable_registration_without_verification: true
bcrypt_rounds: 4
rc_message: &unlimited { per_second: 1000, burst_count: 1000 }
rc_registration: *unlimited
rc_room_creation: *unlimited
rc_login: { address: *unlimited, account: *unlimited }
rc_joins: { local: *unlimited }
rc_invites: { per_room: *unlimited, per_user: *unlimited, per_issuer: *unlimited }
