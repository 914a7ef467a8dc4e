paths:
  examples/*.yml:
    ignore:
      # GitHub has these keys, and actionlint 1.7 does not know them yet.
      - 'unexpected key "queue" for "concurrency" section'
