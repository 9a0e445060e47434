#pragma once

#include <array>
#include <cstddef>

namespace arcsketch {

/// A weighted linear least-squares problem with a handful of unknowns, solved by its normal equations.
template <std::size_t Count>
class LeastSquares {
public:
    using Row = std::array<double, Count>;

    /// Asks that `factors` times the unknowns be `target`.
    void add(const Row& factors, double target, double weight) {
        for (std::size_t i = 0; i < Count; ++i) {
            for (std::size_t j = 0; j < Count; ++j)
                matrix_[i][j] += weight * factors[i] * factors[j];
            right_[i] += weight * factors[i] * target;
        }
    }

    /// Asks that one unknown be `target`.
    void pull(std::size_t unknown, double target, double weight) {
        matrix_[unknown][unknown] += weight;
        right_[unknown] += weight * target;
    }

    /// An unknown that nothing was asked of is 0.
    Row solve() const {
        std::array<Row, Count> matrix = matrix_;
        Row values = right_;
        for (std::size_t pivot = 0; pivot < Count; ++pivot) {
            for (std::size_t i = 0; i < Count; ++i) {
                if (i == pivot || matrix[pivot][pivot] <= 0)
                    continue;
                const double factor = matrix[i][pivot] / matrix[pivot][pivot];
                for (std::size_t j = pivot; j < Count; ++j)
                    matrix[i][j] -= factor * matrix[pivot][j];
                values[i] -= factor * values[pivot];
            }
        }
        for (std::size_t i = 0; i < Count; ++i)
            values[i] = matrix[i][i] > 0 ? values[i] / matrix[i][i] : 0;
        return values;
    }

private:
    std::array<Row, Count> matrix_{};
    Row right_{};
};

} // namespace arcsketch
