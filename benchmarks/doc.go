// Package benchmarks times Steelyard. It has no code but its benchmarks, and docs/performance.md has their figures.
//
// Running go generate on it refreshes the profile that guides the compiler when it builds the command.
package benchmarks

//go:generate go test -run=NONE -bench=Rules|Run -benchtime=300ms -cpuprofile=../cmd/steelyard/default.pgo
