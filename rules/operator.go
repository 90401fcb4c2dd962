package rules

// Operator gives what an operator or function of the expression language does to two numbers, or nil if there is none.
// A comparison gives 1 or 0, division rounds down, and a result stops at MaxValue to either side.
func Operator(name string) func(a, b int) int { return operators[name] }

// MaxValue is the size at which the result of an Operator stops.
const MaxValue = maxValue
