package matrix

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
)

// scoreboard holds, for each pair of creatures, the first's share of the points and the variance of that estimate.
type scoreboard struct{ score, variance *mat.Dense }

func newScoreboard(creatures int) scoreboard {
	b := scoreboard{mat.NewDense(creatures, creatures, nil), mat.NewDense(creatures, creatures, nil)}
	for i := range creatures {
		b.score.Set(i, i, even)
	}
	return b
}

const even = 0.5

func (b scoreboard) size() int { return b.score.RawMatrix().Rows }

func (b scoreboard) set(i, j int, score, variance float64) {
	b.score.Set(i, j, score)
	b.score.Set(j, i, 1-score)
	b.variance.Set(i, j, variance)
	b.variance.Set(j, i, variance)
}

const (
	// eloScale makes 400 points of rating worth odds of ten to one.
	eloScale = 400 / math.Ln10
	// mercy is the share of its points that every duel is taken to give away, so that a creature that never loses
	// still has a finite rating. It is fixed, so that more encounters refine the same ratings.
	mercy = 0.001
)

// expected is the score that a lead in rating stands for, before the eloScale.
func expected(lead float64) float64 { return 1 / (1 + math.Exp(-lead)) }

// rate fits the Bradley-Terry model, in which i scores 1/(1+exp(r[j]-r[i])) against j, by Newton's method.
// Every pair counts alike, and the ratings add up to 0. Their standard errors are the sandwich H⁻¹VH⁻¹ (Huber, 1967),
// which unlike H⁻¹ holds even if the model does not fit, as it cannot where there are cycles.
func (b scoreboard) rate() (ratings, standardErrors []float64, err error) {
	const maxSteps, longestStep, settled = 1000, 1, 1e-11
	n := b.size()
	r, step := mat.NewVecDense(n, nil), mat.NewVecDense(n, nil)
	var curvature mat.Cholesky
	for steps, length := 0, math.Inf(1); length > settled && steps < maxSteps; steps++ {
		surplus := mat.NewVecDense(n, nil)
		// The 1 in every cell pins down the sum of the ratings, which the scores leave open.
		hessian := laplacian(n, 1, func(i, j int) float64 {
			chance := expected(r.AtVec(i) - r.AtVec(j))
			beyond := mercy + (1-2*mercy)*b.score.At(i, j) - chance
			surplus.SetVec(i, surplus.AtVec(i)+beyond)
			surplus.SetVec(j, surplus.AtVec(j)-beyond)
			return chance * (1 - chance)
		})
		if !curvature.Factorize(hessian) || curvature.SolveVecTo(step, surplus) != nil {
			return nil, nil, errors.New("the ratings cannot be worked out")
		}
		length = mat.Norm(step, math.Inf(1))
		r.AddScaledVec(r, min(1, longestStep/length), step)
	}
	var inverse mat.SymDense
	if err := curvature.InverseTo(&inverse); err != nil {
		return nil, nil, err
	}
	var covariance mat.Dense
	covariance.Product(&inverse, laplacian(n, 0, b.variance.At), &inverse)
	for i := range n {
		// Rounding keeps a rating of 0 from showing the last bits of the arithmetic.
		ratings = append(ratings, float64(int64(math.Round(eloScale*r.AtVec(i)*1e6)))/1e6)
		standardErrors = append(standardErrors, eloScale*math.Sqrt(max(covariance.At(i, i), 0)))
	}
	return ratings, standardErrors, nil
}

// laplacian is the sum over pairs of weight·(eᵢ-eⱼ)(eᵢ-eⱼ)ᵀ, plus a constant in every cell.
func laplacian(n int, constant float64, weight func(i, j int) float64) *mat.SymDense {
	l := mat.NewSymDense(n, nil)
	for i := range n {
		l.SetSym(i, i, l.At(i, i)+constant)
		for j := range i {
			w := weight(i, j)
			l.SetSym(i, j, constant-w)
			l.SetSym(i, i, l.At(i, i)+w)
			l.SetSym(j, j, l.At(j, j)+w)
		}
	}
	return l
}
