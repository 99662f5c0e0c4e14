import { ANALYSIS_VERSION } from "@redline/analysis";
import { HARNESS_VERSION } from "@redline/core";
import { ORACLE_VERSION } from "@redline/oracle";

export const VERSIONS = { harness: HARNESS_VERSION, oracle: ORACLE_VERSION, analysis: ANALYSIS_VERSION };
