## The English of the library's errors is their own `Display`, so only the other languages have messages of this topic.
