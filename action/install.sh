#!/usr/bin/env bash
# Installs this copy of escapelint in an environment of its own.
# shellcheck source=action/common.sh
source "$GITHUB_ACTION_PATH/action/common.sh"

packages=("$GITHUB_ACTION_PATH")
while IFS= read -r package; do
  packages+=("$package")
done < <(lines_of "${INPUT_PACKAGES:-}")

environment=$(mktemp -d "$RUNNER_TEMP/escapelint.XXXXXX")
# Without -I, a venv.py or pip.py in the checked repository would run instead.
"${PYTHON:-python3}" -I -m venv "$environment"
programs="$environment/bin"
[[ -d $programs ]] || programs="$environment/Scripts"
"$programs/python" -I -m pip install --quiet --disable-pip-version-check -- "${packages[@]}"
echo "escapelint=$programs/escapelint" >>"$GITHUB_OUTPUT"
