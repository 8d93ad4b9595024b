"""The verbs that scripts are written in, and the tests of their conditions."""
