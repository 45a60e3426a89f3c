mod pickles;
mod saves;
