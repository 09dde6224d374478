package herald.maps.geometry.raster;

/** Bends rasters, all in the same way, so that straight borders wander. */
public final class Warp {
    private final Raster sources;

    /** Nothing moves much further than {@code reach} cells. */
    public Warp(Raster like, double wavelength, double reach, double roughness) {
        Noise across = new Noise(1, wavelength, roughness);
        Noise down = new Noise(2, wavelength, roughness);
        sources = like.map(cell -> {
            double x = like.x(cell) + 0.5;
            double y = like.y(cell) + 0.5;
            return like.cell(x + reach * across.at(x, y), y + reach * down.at(x, y));
        });
    }

    /** The cell whose contents come to lie in this one. */
    public int source(int cell) {
        return sources.get(cell);
    }
}
