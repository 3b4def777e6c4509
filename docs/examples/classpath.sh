#!/usr/bin/env bash
# Prints a class path for the Maven coordinates in a file, and fetches the jars that are missing.
#
#     bash classpath.sh kotlin_jars.txt

set -euo pipefail
repository=$HOME/.m2/repository
jars=()

while IFS=: read -r group name version; do
  jar=$repository/${group//.//}/$name/$version/$name-$version.jar
  [ -f "$jar" ] || mvn --batch-mode --quiet dependency:get -Dmaven.repo.local="$repository" \
    -Dartifact="$group:$name:$version" -Dtransitive=false >&2 </dev/null
  jars+=("$jar")
done <"${1:?give a file of coordinates}"

IFS=:
echo "${jars[*]}"
