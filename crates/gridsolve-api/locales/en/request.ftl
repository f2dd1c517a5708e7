request-bad-json = { $why }
request-bad-query = Failed to deserialize query string: { $why }
request-too-large = expected at most { $mebibytes } MiB
request-too-many-cases = expected at most { $most } cases
request-illegal-move = move { $number } cannot be played: { $why }
request-no-move-left = no move is left
request-too-narrow = expected at least { $least } columns for { $rules }
request-not-found = there is nothing at { $path }
request-failed = gridsolve itself went wrong on this request; please report it

## The server

request-wrong-method = expected POST for the API, and GET for the page
request-foreign-host = expected 127.0.0.1 or localhost as the Host
request-foreign-origin = expected this server's own page as the Origin
request-busy = too many searches at once (the most is { $most }); stop one
request-no-thread = cannot start a search: { $why }
