#!/usr/bin/env bash
# Annotates the pull request and writes the job summary. Exits as `escapelint check` does.
# shellcheck source=action/common.sh
source "$GITHUB_ACTION_PATH/action/common.sh"

# GitHub drops the whole summary if it passes 1 MiB.
MOST_BYTES_OF_CHANGES=500000

escapelint=${ESCAPELINT:-escapelint}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

paths=()
while IFS= read -r path; do
  paths+=("$path")
done < <(lines_of "${INPUT_PATHS:-}")
[[ ${#paths[@]} -gt 0 ]] || paths=(.)

check=(check)
diff=(diff --format=markdown --no-codes)
case ${INPUT_STRICT:-false} in
true | True | TRUE) check+=(--strict) ;;
false | False | FALSE) ;;
*)
  echo '::error title=escapelint::The input "strict" must be true or false.'
  exit 2
  ;;
esac
[[ -z ${INPUT_SELECT:-} ]] || check+=("--select=$INPUT_SELECT")
[[ -z ${INPUT_IGNORE:-} ]] || check+=("--ignore=$INPUT_IGNORE")
while IFS= read -r file; do
  check+=("--plugin=$file")
  diff+=("--plugin=$file")
done < <(lines_of "${INPUT_PLUGIN_FILES:-}")

# Error messages hold users' text, which an indented block keeps from being read as Markdown.
quote_errors() {
  printf '\n%s\n\n' "$1"
  head -n 20 "$scratch/errors" | sed 's/^/    /'
}

summarise_check() {
  if "$escapelint" "${check[@]}" --format=markdown -- "${paths[@]}" >"$scratch/report" 2>"$scratch/errors" ||
    [[ -s $scratch/report ]]; then
    cat "$scratch/report"
  else
    echo "## escapelint: failed"
    quote_errors "Nothing could be checked:"
  fi
}

# The commit that the pull request's changes were made to.
find_base() {
  local parents
  # A shallow clone hides a commit's parents from every other command.
  parents=$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p') || return
  if [[ $parents == *$'\n'"${HEAD_SHA:-}" ]]; then
    # GitHub's trial merge. The base branch may have moved on since the event named BASE_SHA.
    echo "${parents%%$'\n'*}"
  else
    git merge-base HEAD "$BASE_SHA" 2>/dev/null || echo "$BASE_SHA"
  fi
}

fetch() {
  local command=(git fetch --quiet --no-tags --no-recurse-submodules)
  git cat-file -e "$1^{commit}" 2>/dev/null && return
  # A depth would cut short a full clone, which later steps may rely on.
  [[ $(git rev-parse --is-shallow-repository) == false ]] || command+=(--depth=1)
  GIT_TERMINAL_PROMPT=0 "${command[@]}" origin "$1"
}

summarise_changes() {
  local base path
  if ! { base=$(find_base) && fetch "$base"; } 2>"$scratch/errors"; then
    quote_errors "The base commit isn't here to compare with. Check out with \`fetch-depth: 2\`."
    return
  fi
  for path in "${paths[@]}"; do
    echo
    "$escapelint" "${diff[@]}" -- "$base:$path" "$path" 2>"$scratch/errors" ||
      quote_errors "The changes couldn't be worked out:"
  done
}

status=0
"$escapelint" "${check[@]}" --format=github -- "${paths[@]}" || status=$?

if [[ -n ${INPUT_SARIF_FILE:-} ]]; then
  written=0
  "$escapelint" "${check[@]}" --format=sarif "--output=$INPUT_SARIF_FILE" -- "${paths[@]}" || written=$?
  status=$((written > status ? written : status))
fi

summarise_check >>"$GITHUB_STEP_SUMMARY"
if [[ -n ${BASE_SHA:-} ]]; then
  summarise_changes >"$scratch/changes"
  head -c "$MOST_BYTES_OF_CHANGES" "$scratch/changes" >>"$GITHUB_STEP_SUMMARY"
  if [[ $(wc -c <"$scratch/changes") -gt $MOST_BYTES_OF_CHANGES ]]; then
    printf '\n\n%s\n' "The rest is cut off; \`escapelint diff\` shows it all." >>"$GITHUB_STEP_SUMMARY"
  fi
fi
exit "$status"
