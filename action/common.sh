# shellcheck shell=bash
# What both of the action's scripts start with.
set -euo pipefail

# A job's PYTHONPATH often names the checked repository, whose Python must not run.
unset PYTHONPATH PYTHONHOME

# The lines of an input, trimmed, without the blank ones.
lines_of() {
  printf '%s\n' "$1" | sed -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^$/d'
}
