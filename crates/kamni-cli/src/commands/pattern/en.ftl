help-pattern = The period of one heap's outcomes, with a proof where there is one
help-pattern-grundy = Look at Grundy values, not outcomes
help-up-to = Look at heaps up to this size (default: a few seconds' work)
