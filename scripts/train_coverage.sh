#!/usr/bin/env bash
# Makes the shipped coverage weights. Usage: scripts/train_coverage.sh DATA_FOLDER
set -euo pipefail
compend train coverage \
  "$1"/train/{duc2001,duc2003,tac2009,tac2010,duc2006-query,opinosis,scitldr,qmsum}.jsonl.gz \
  --pretrain "$1/text/news.txt.xz" \
  --credit "Summaries by NIST's assessors (DUC 2001, 2003, 2006; TAC 2009, 2010), and from Opinosis (Ganesan et al. 2010), SciTLDR (Cachola et al. 2020) and QMSum (Zhong et al. 2021); pretrained on news collected by Baly et al. 2020" \
  --licence MIT \
  --output "${2:-$(dirname "$0")/../src/compend/models/weights/coverage.safetensors}"
