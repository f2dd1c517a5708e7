## The frame of the help

usage-heading = Usage
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-values-heading = Possible values:
usage-default = [default: { $value }]
usage-env = [env: { $variable }]
usage-help-short = Print help (see more with '--help')
usage-help-long = Print help (see a summary with '-h')
usage-help = Print help
usage-help-verb = Print this help, or that of a command
usage-version = Print version

## Usage errors. In English, clap words these itself.

usage-refused-value = invalid value '{ $value }' for '{ $arg }': { $why }
usage-invalid-value = invalid value '{ $value }' for '{ $arg }'
usage-missing-value = a value is required for '{ $arg }' but none was supplied
usage-unknown-argument = unexpected argument '{ $arg }' found
usage-unknown-verb = unrecognized subcommand '{ $verb }'
usage-missing-verb = '{ $verb }' requires a subcommand but one was not provided
usage-missing-argument = the following required arguments were not provided: { $arg }
usage-repeated = the argument '{ $arg }' cannot be used multiple times
usage-conflict = the argument '{ $arg }' cannot be used with '{ $other }'
usage-not-text = invalid UTF-8 was detected in one or more arguments
usage-wrong = the arguments are wrong
usage-values = [possible values: { $values }]
usage-similar = tip: did you mean '{ $similar }'?
usage-try-help = For more information, try '--help'.
usage-expected-integer = expected a whole number within range
usage-expected-range = expected { $least } to { $most }

## Values that the program parses itself

usage-expected-language = expected `en` or `zh`
usage-expected-lengths = expected a number, or a range from low to high such as 2..6
usage-expected-seconds = expected a number of seconds above 0
usage-expected-size = expected a size such as 512K, 64M or 4G
usage-expected-move = expected move { $number } as x, y and right, left or up, found `{ $found }`
usage-expected-cell = expected a row and a column, such as 1,2
