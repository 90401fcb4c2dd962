// Package benchmarks times Steelyard. It has no code but its benchmarks, and docs/performance.md has their figures.
//
// One command runs them and prints the tables of that page:
//
//	go run ./benchmarks/table
//
// Each is also an ordinary benchmark, to run alone or to profile:
//
//	go test ./benchmarks -run NONE -bench Bundled/d10-boss -cpuprofile cpu.prof
//
// Running go generate on the package refreshes the profile that guides the compiler when it builds the two commands.
package benchmarks

//go:generate go test -trimpath -run=NONE -bench=Profile -benchtime=1x -cpuprofile=../cmd/steelyard/default.pgo
//go:generate go tool pprof -proto -output=../cmd/steelyard-cluster/default.pgo ../cmd/steelyard/default.pgo
