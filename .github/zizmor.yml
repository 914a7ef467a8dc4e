rules:
  unpinned-uses:
    config:
      policies:
        # Tags keep the examples readable. The one workflow here that may write pins by hash all the same.
        "*": ref-pin
