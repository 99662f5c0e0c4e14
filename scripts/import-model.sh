#!/usr/bin/env bash
# Imports a SmolLM2 model from huggingface.co into the running Ollama (OLLAMA_HOST) and prints its digest.
#
#   scripts/import-model.sh smollm2:135m|smollm2:360m|smollm2:1.7b [FOLDER]
#
# FOLDER keeps the download for the next time. THREADS=N fixes the model's thread count, which is part of its digest.
set -euo pipefail

name=${1:-}
# Only the largest was trained to call tools, and only its rows are wide enough for 4-bit blocks.
case $name in
  smollm2:135m) size=135M quantisation=q8_0 template=chat ;;
  smollm2:360m) size=360M quantisation=q8_0 template=chat ;;
  smollm2:1.7b) size=1.7B quantisation=q4_K_M template=tools ;;
  *) echo "usage: $0 smollm2:135m|smollm2:360m|smollm2:1.7b [FOLDER]" >&2 && exit 2 ;;
esac
ollama list >/dev/null

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=${2:-$work/download}
mkdir -p "$folder" "$work/model"
for file in config.json generation_config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors; do
  if [ ! -f "$folder/$file" ]; then
    curl -fsSL --retry 3 -o "$folder/$file.part" "https://huggingface.co/HuggingFaceTB/SmolLM2-$size-Instruct/resolve/main/$file"
    mv "$folder/$file.part" "$folder/$file"
  fi
  cp "$folder/$file" "$work/model/"
done

# Ollama knows a pre-tokeniser by its pattern. For SmolLM2's it falls back on one that parts a quote from the space
# before it, so JSON would reach the model in tokens it never saw. Qwen2's pattern is known, and splits text alike.
node - "$work/model/tokenizer.json" <<'JS'
const { readFileSync, writeFileSync } = require("node:fs");
const tokenizer = JSON.parse(readFileSync(process.argv[2], "utf8"));
const Regex = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
tokenizer.pre_tokenizer = { type: "Sequence", pretokenizers: [{ type: "Split", pattern: { Regex } }] };
writeFileSync(process.argv[2], JSON.stringify(tokenizer));
JS

{
  echo "FROM ./model"
  printf 'TEMPLATE """%s\n"""\n' "$(cat "$(dirname "$0")/smollm2-$template.tmpl")"
  echo 'PARAMETER stop "<|im_end|>"'
  echo 'PARAMETER stop "<|im_start|>"'
  # Ollama's default penalty keeps a model from repeating an id that it has just read.
  echo "PARAMETER repeat_penalty 1"
  if [ -n "${THREADS:-}" ]; then echo "PARAMETER num_thread $THREADS"; fi
} >"$work/Modelfile"
ollama create "$name" --quantize "$quantisation" --file "$work/Modelfile" 2>"$work/log" || { tail -n 3 "$work/log" >&2 && exit 1; }
ollama list | awk -v name="$name" '$1 == name { print $1, $2 }'
