# pre-commit passes no deleted files and skips a hook on a delete-only commit,
# so the hook always runs and finds the games itself.
- id: escapelint
  name: escapelint
  description: Check escape-room games, and prove that no team can get stuck.
  entry: escapelint check
  language: python
  always_run: true
  pass_filenames: false
- id: escapelint-fix
  name: escapelint --fix
  description: Correct header counts and remove unused ignore comments, then check the games.
  entry: escapelint check --fix
  language: python
  always_run: true
  pass_filenames: false
