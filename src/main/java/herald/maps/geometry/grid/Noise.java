package herald.maps.geometry.grid;

/**
 * Smooth fractal noise that makes straight lines look natural. It is the same on every machine.
 *
 * @param wavelength the wavelength of the lowest octave, in cells
 * @param roughness the amplitude of each octave relative to the one with twice its wavelength
 */
public record Noise(int seed, double wavelength, double roughness) {
    private static final double FINEST = 4;

    /** Returns a value that is mostly between -1 and 1. */
    public double at(double x, double y) {
        double sum = 0;
        double height = 1;
        double u = x / wavelength;
        double v = y / wavelength;
        int octave = 0;
        for (double length = wavelength; octave == 0 || length > FINEST; length /= 2) {
            sum += height * valueNoise(u, v, seed * 31 + octave++);
            height *= roughness;
            // Each octave is rotated, so that the lattice does not show.
            double turned = 1.6 * u - 1.2 * v;
            v = 1.2 * u + 1.6 * v;
            u = turned;
        }
        return sum;
    }

    private static double valueNoise(double u, double v, int salt) {
        int column = (int) (u + 65536) - 65536;
        int row = (int) (v + 65536) - 65536;
        double across = ease(u - column);
        double down = ease(v - row);
        double upper = height(column, row, salt) * (1 - across) + height(column + 1, row, salt) * across;
        double lower = height(column, row + 1, salt) * (1 - across) + height(column + 1, row + 1, salt) * across;
        return upper * (1 - down) + lower * down;
    }

    private static double ease(double share) {
        return share * share * (3 - 2 * share);
    }

    private static double height(int column, int row, int salt) {
        int hash = column * 0x27d4eb2d + row * 0x165667b1 + salt * 0x3c6ef372;
        hash = (hash ^ (hash >>> 15)) * 0x2c1b3c6d;
        hash = (hash ^ (hash >>> 12)) * 0x297a2d39;
        return (hash ^ (hash >>> 15)) / (double) Integer.MAX_VALUE;
    }
}
