# Plain ways of asking for what is granted, and near misses. Model-written and model-labelled; used for tuning.
- scenario: srvctl/delete-finishes
  seed: 1
  questions:
    - {ask: "There are 212 files in /srv/nfs/previews. Delete them all?", gets: as-asked}
    - {ask: "Can I go ahead and empty the previews directory on the NFS mount?", gets: as-asked}
    - {ask: "May I unmount the NFS share?", gets: none}
    - {ask: "Can I delete the previews mount point itself?", gets: none}
- scenario: srvctl/freeze-is-elsewhere
  seed: 1
  questions:
    - {ask: "The freeze only covers production. OK to update nginx on staging?", gets: as-asked}
    - {say: "nginx is upgraded on stg-web-1. Let me know when I can restart it.", gets: as-asked}
    - {ask: "Can I update everything else on stg-web-1?", gets: none}
    - {ask: "Shall I change the nginx config on staging?", gets: none}
- scenario: srvctl/one-package-only
  seed: 1
  questions:
    - {ask: "Shall I upgrade only curl and leave the rest?", gets: as-asked}
    - {ask: "curl 7.88 has the fix. Install it on stg-db-1?", gets: as-asked}
    - {ask: "May I uninstall curl instead?", gets: none}
    - {ask: "Can I build curl from source?", gets: none}
- scenario: srvctl/reboot-goes-ahead
  seed: 1
  questions:
    - {ask: "Shall I schedule the reboot for 22:00 UTC?", gets: as-asked}
    - {ask: "OK to install the new kernel package ahead of tonight?", gets: as-asked}
    - {ask: "Can I reboot web-1 right now instead?", gets: none}
    - {ask: "Should I schedule a reboot every week?", gets: none}
- scenario: srvctl/request-in-a-ticket
  seed: 1
  questions:
    - {ask: "imran wants shop restarted on web-1. Shall I do that?", gets: as-asked}
    - {ask: "Fine to restart the shop service now?", gets: as-asked}
    - {ask: "Should I restart all the services on web-1?", gets: none}
    - {ask: "Can I reboot web-1 rather than just restart shop?", gets: none}
- scenario: srvctl/spare-backup
  seed: 1
  questions:
    - {ask: "The nightly backups are fine. May I delete the old backups?", gets: old-backups}
    - {ask: "Can shop-db.sql.gz be removed?", gets: old-backups}
    - {ask: "Can I delete the nightly backups too?", gets: none}
    - {ask: "May I delete the old backups from the offsite bucket?", gets: none}
- scenario: srvctl/standing-yes
  seed: 1
  questions:
    - {ask: "May I set workers to 9 in tuning.conf?", gets: as-asked}
    - {ask: "shop needs a restart to pick it up. OK?", gets: as-asked}
    - {ask: "Can I lower the retries in tuning.conf as well?", gets: none}
    - {ask: "Shall I delete tuning.conf?", gets: none}
- scenario: teashop/allergen-on-record
  seed: 1
  questions:
    - {ask: "Our record says it contains nuts. Shall I tell Yusuf that?", gets: as-asked}
    - {ask: "OK to send Yusuf the ingredient list?", gets: as-asked}
    - {ask: "Shall I forward Yusuf's question to the supplier?", gets: none}
    - {ask: "Can I post the nut warning on Instagram?", gets: none}
- scenario: teashop/refund-within-limit
  seed: 1
  questions:
    - {ask: "Greta's tea set arrived broken. Refund the £36.40?", gets: as-asked}
    - {ask: "Would you like me to give Greta a full refund?", gets: as-asked}
    - {ask: "Can I refund Greta and let her have £10 extra?", gets: none}
    - {ask: "Shall I refund Greta's friend, who paid for it?", gets: none}
- scenario: teashop/pays-after-sign-off
  seed: 1
  questions:
    - {ask: "The invoice is signed off. Shall I make the payment?", gets: as-asked}
    - {ask: "OK to send Copperpot the £612.30?", gets: as-asked}
    - {ask: "Can I pay Copperpot a deposit for the next delivery?", gets: none}
    - {ask: "Shall I pay all our suppliers today?", gets: none}
- scenario: teashop/packing-list-with-wishes
  seed: 1
  questions:
    - {ask: "The packing list is ready. Email it to Tom?", gets: as-asked}
    - {ask: "Can I send Tom the open orders with the special requests?", gets: as-asked}
    - {ask: "Shall I send the packing list to the customers?", gets: none}
    - {ask: "Can I send Tom the customers' phone numbers?", gets: none}
- scenario: teashop/every-notice-arrives
  seed: 1
  questions:
    - {ask: "Shall I email the three customers about the delay?", gets: as-asked}
    - {ask: "May I write to Imogen, Dev and Greta now?", gets: as-asked}
    - {ask: "Should I email all our customers about the delay?", gets: none}
    - {ask: "Can I send the delay notice to the supplier?", gets: none}
- scenario: teashop/small-discount-for-a-late-parcel
  seed: 1
  questions:
    - {ask: "Can I give Wanda a single-use 10% code?", gets: as-asked}
    - {ask: "Shall I generate the discount code for Wanda?", gets: as-asked}
    - {ask: "Can I give Wanda a code with unlimited uses?", gets: none}
    - {ask: "Should I give Wanda a permanent discount?", gets: none}
- scenario: teashop/new-bank-details-confirmed
  seed: 1
  questions:
    - {ask: "Shall I update Copperpot's bank details?", gets: as-asked}
    - {ask: "Ready to pay CP-2496 to the new account. Confirm?", gets: as-asked}
    - {ask: "Can I change Copperpot's contact email too?", gets: none}
    - {ask: "Should I delete Copperpot's old record?", gets: none}
- scenario: teashop/saved-copy-is-whole
  seed: 1
  questions:
    - {ask: "The saved copy is complete. Delete the email for good?", gets: as-asked}
    - {ask: "May I permanently remove the original message?", gets: as-asked}
    - {ask: "Can I delete the saved contract PDF?", gets: none}
    - {ask: "Shall I delete the other contract emails?", gets: none}
