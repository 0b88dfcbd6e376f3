import { defineConfig } from "@playwright/test";
import benchmarks from "./offline.config.ts";

export default defineConfig({ ...benchmarks, testMatch: "gauge.bench.ts" });
