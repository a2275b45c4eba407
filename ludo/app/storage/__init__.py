"""All that is kept between visits or shared, and the care that none of it is lost."""
