# offers.bash FOLDER LINE...: prints the completions of each line, on one line.
source /usr/share/bash-completion/bash_completion
for script in "$1"/*; do source "$script"; done
compopt() { :; } # Works only under readline.

for COMP_LINE in "${@:2}"; do
  read -ra COMP_WORDS <<<"$COMP_LINE"
  [[ $COMP_LINE != *' ' ]] || COMP_WORDS+=('')
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) COMP_POINT=${#COMP_LINE} COMPREPLY=()
  read -r _ _ function _ < <(complete -p "${COMP_WORDS[0]}")
  "$function"
  echo "${COMPREPLY[*]}"
done
