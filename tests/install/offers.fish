# offers.fish FOLDER LINE...: prints the completions of each line, on one line.
for script in $argv[1]/*
    source $script
end
for line in $argv[2..]
    echo (complete --do-complete $line | string split --fields 1 \t)
end
