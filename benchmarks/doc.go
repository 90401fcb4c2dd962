// Package benchmarks times Steelyard. It has no code but its benchmarks, and docs/performance.md has their figures.
package benchmarks
