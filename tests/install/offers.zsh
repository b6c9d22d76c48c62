# offers.zsh FOLDER LINE...: prints the completions of each line, on one line.
# zsh completes only on a terminal, so this types each line into one, and notes what is added.
zmodload zsh/zpty
export FOLDER=$1 TERM=dumb
cat >$HOME/.zshrc <<'END'
fpath=($FOLDER $fpath)
autoload compinit && compinit -uD
compadd() {
  local -a matches
  if [[ " ${@[1,(i)(-|--)]} " != *' -'[ADO]' '* ]]; then # Those only ask what would match.
    builtin compadd -O matches "$@"
    offered+=($matches)
  fi
  builtin compadd "$@"
}
report() {
  local -a offered
  zle complete-word
  print -r -- $offered >>$HOME/offers
  BUFFER='print DO""NE'
  zle accept-line
}
zle -N report
bindkey '^I' report
END
ZDOTDIR=$HOME zpty shell zsh -di
for line in $@[2,-1]; do
  zpty -wn shell $line$'\t'
  zpty -r shell shown '*DONE*'
done
zpty -d shell
cat $HOME/offers
