from knn_course.cli.main import main

if __name__ == "__main__":
    main()
