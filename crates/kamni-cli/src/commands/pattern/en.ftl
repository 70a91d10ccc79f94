help-pattern = Find and prove the rule of the losing positions, and one heap's period
help-pattern-grundy = Look at Grundy values, not outcomes
help-up-to = Look at heaps up to this size (default: a few seconds' work)
