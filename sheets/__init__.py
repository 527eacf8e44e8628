"""Characters: the models, actions and pages that every game shares."""
