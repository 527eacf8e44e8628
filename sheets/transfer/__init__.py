"""The sheets' share of files: one hero taken to another campaign, and what an imported party must satisfy."""
