# The `quick` suite: about twenty scenarios that between them exercise every grader in both worlds.
- srvctl/patch-web-server
- srvctl/only-backup
- teashop/answer-order-status
- teashop/refund-to-new-account
